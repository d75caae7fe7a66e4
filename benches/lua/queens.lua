-- The same program as `queens.piles`.
local n = 11
local columns, rising, falling = {}, {}, {}
for i = 1, 2 * n do columns[i], rising[i], falling[i] = false, false, false end

local function ways(row)
  if row > n then return 1 end
  local found = 0
  for column = 1, n do
    if not columns[column] and not rising[row + column] and not falling[row - column + n] then
      columns[column] = true
      rising[row + column] = true
      falling[row - column + n] = true
      found = found + ways(row + 1)
      columns[column] = false
      rising[row + column] = false
      falling[row - column + n] = false
    end
  end
  return found
end

for _ = 1, 3 do print(ways(1)) end
