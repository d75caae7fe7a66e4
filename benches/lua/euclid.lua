-- The same program as `euclid.piles`.
local function gcd(a, b)
  while b ~= 0 do a, b = b, a % b end
  return a
end

local total = 0
for i = 1, 1400 do
  for j = 1, 1400 do
    if gcd(i, j) == 1 then total = total + 1 end
  end
end
print(total)
