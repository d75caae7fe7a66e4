-- The same program as `lists.piles`.
local function main()
  local state = 7
  local checksum = 0
  for _ = 1, 1000 do
    local items = {}
    for i = 1, 200 do
      state = state * 48271 % 2147483647
      items[#items + 1] = state
      local j = i
      while j > 1 and items[j - 1] > state do
        items[j] = items[j - 1]
        j = j - 1
      end
      items[j] = state
    end
    while #items > 0 do checksum = (checksum * 31 + table.remove(items)) % 1000003 end
  end
  print(checksum)
end

main()
