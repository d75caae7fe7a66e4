-- The same program as `flips.piles`.
local concat, unpack = table.concat, table.unpack
local start = {1, 2, 3, 4, 5, 6, 7, 8}
local distance, queue, head, most = {[concat(start)] = 0}, {start}, 1, 0
while head <= #queue do
  local order = queue[head]
  head = head + 1
  most = distance[concat(order)]
  for i = 1, #order - 1 do
    local next = {unpack(order)}
    next[i], next[i + 1] = next[i + 1], next[i]
    local key = concat(next)
    if not distance[key] then
      distance[key] = most + 1
      queue[#queue + 1] = next
    end
  end
end
print(#queue .. " " .. most)
