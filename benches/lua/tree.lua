-- The same program as `tree.piles`.
local nodes = {{key = 1000000000, left = 0, right = 0}}

local function add(key)
  local at = 1
  while true do
    local side = "right"
    if key < nodes[at].key then side = "left" end
    if nodes[at][side] == 0 then
      nodes[at][side] = #nodes + 1
      nodes[#nodes + 1] = {key = key, left = 0, right = 0}
      return
    end
    at = nodes[at][side]
  end
end

local function height(at)
  if at == 0 then return 0 end
  return 1 + math.max(height(nodes[at].left), height(nodes[at].right))
end

local state = 1
for _ = 1, 100000 do
  state = state * 48271 % 2147483647
  add(state)
end
print(height(nodes[1].left) .. " " .. height(nodes[1].right))
