-- The same program as `maze.piles`.
local n, state, wall, distance = 700, 1, {}, {}
for y = 1, n do
  local line, far = {}, {}
  for x = 1, n do
    state = state * 48271 % 2147483647
    line[x], far[x] = state % 5 == 0, -1
  end
  wall[y], distance[y] = line, far
end

local steps = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
distance[1][1] = 0
local queue, head, total = {{1, 1}}, 1, 0
while head <= #queue do
  local y, x = queue[head][1], queue[head][2]
  head = head + 1
  total = total + distance[y][x]
  for i = 1, 4 do
    local ny, nx = y + steps[i][1], x + steps[i][2]
    if ny >= 1 and ny <= n and nx >= 1 and nx <= n and not wall[ny][nx] and distance[ny][nx] < 0 then
      distance[ny][nx] = distance[y][x] + 1
      queue[#queue + 1] = {ny, nx}
    end
  end
end
print(total)
