-- The same program as `roads.piles`.
local n, state, edges = 3000, 1, {}
for town = 1, n do
  edges[town] = {}
  for i = 1, 6 do
    state = state * 48271 % 2147483647
    edges[town][i] = {state % n + 1, state // n % 100 + 1}
  end
end

local function farthest(start)
  local distance = {}
  for town = 1, n do distance[town] = 1000000 end
  distance[start] = 0
  local changed = true
  while changed do
    changed = false
    for town = 1, n do
      local own = edges[town]
      for i = 1, #own do
        local edge = own[i]
        if distance[town] + edge[2] < distance[edge[1]] then
          distance[edge[1]] = distance[town] + edge[2]
          changed = true
        end
      end
    end
  end
  local sum = 0
  for town = 1, n do sum = sum + distance[town] end
  return sum
end

local total = 0
for start = 1, 30 do total = total + farthest(start) end
print(total)
