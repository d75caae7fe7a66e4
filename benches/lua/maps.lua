-- The same program as `maps.piles`.
local function main()
  local state = 7
  local counts = {}
  for _ = 1, 3000000 do
    state = state * 48271 % 2147483647
    local key = state % 50000 * 7919
    counts[key] = (counts[key] or 0) + 1
  end
  local total = 0
  for key in pairs(counts) do total = total + counts[key] * (counts[key] - 1) // 2 end
  print(total)
end

main()
