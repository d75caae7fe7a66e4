-- The same program as `regions.piles`.
local n, grid, max = 150, {}, math.max

local function fill(y, x)
  if y < 1 or y > n or x < 1 or x > n or grid[y][x] ~= "." then return 0 end
  grid[y][x] = "o"
  return 1 + fill(y - 1, x) + fill(y + 1, x) + fill(y, x - 1) + fill(y, x + 1)
end

local state, largest = 1, 0
for _ = 1, 40 do
  for y = 1, n do
    grid[y] = {}
    for x = 1, n do
      state = state * 48271 % 2147483647
      grid[y][x] = state % 2 == 0 and "." or "#"
    end
  end
  for y = 1, n do
    for x = 1, n do largest = max(largest, fill(y, x)) end
  end
end
print(largest)
