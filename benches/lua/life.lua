-- The same program as `life.piles`.
local n = 60

local function neighbours(grid, y, x)
  local count = 0
  for dy = -1, 1 do
    for dx = -1, 1 do
      if (dy ~= 0 or dx ~= 0) and grid[(y + dy) % n + 1][(x + dx) % n + 1] then count = count + 1 end
    end
  end
  return count
end

local grid, alive = {}, 0
for y = 0, n - 1 do
  grid[y + 1] = {}
  for x = 0, n - 1 do grid[y + 1][x + 1] = (y * 7 + x * x) % 5 < 2 end
end
for _ = 1, 150 do
  local next = {}
  for y = 1, n do
    local line = {}
    for x = 1, n do
      local count = neighbours(grid, y - 1, x - 1)
      local lives = count == 3 or (count == 2 and grid[y][x])
      line[x] = lives
      if lives then alive = alive + 1 end
    end
    next[y] = line
  end
  grid = next
end
print(alive)
