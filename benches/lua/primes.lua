-- The same program as `primes.piles`.
local function is_prime(n)
  if n < 2 then return false end
  local d = 2
  while d * d <= n do
    if n % d == 0 then return false end
    d = d + 1
  end
  return true
end

local function divided(n, d) return n // d, n % d end

local function is_happy(n)
  while n ~= 1 and n ~= 4 do
    local total = 0
    while n > 0 do
      local rest, digit = divided(n, 10)
      total = total + digit * digit
      n = rest
    end
    n = total
  end
  return n == 1
end

local found = 0
for n = 1, 100000 do
  local happy = is_happy(n)
  if is_prime(n) and happy then found = found + 1 end
end
print(found)
