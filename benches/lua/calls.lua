-- The same program as `calls.piles`.
local function arrivals(n, source, target, other)
  if n == 0 then return 0 end
  local total = arrivals(n - 1, source, other, target) + arrivals(n - 1, other, target, source)
  if target == 3 then total = total + 1 end
  return total
end

print(arrivals(22, 1, 3, 2))
