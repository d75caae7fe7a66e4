-- The same program as `orders.piles`.
local n, used, chosen = 9, {}, {}
for i = 1, n do used[i] = false end

local function count()
  if #chosen == n then
    for i = 1, n do
      if chosen[i] == i then return 0 end
    end
    return 1
  end
  local found = 0
  for item = 1, n do
    if not used[item] then
      used[item] = true
      chosen[#chosen + 1] = item
      found = found + count()
      chosen[#chosen] = nil
      used[item] = false
    end
  end
  return found
end

print(count())
