-- The same program as `arithmetic.piles`.
local function main()
  local total = 0
  for start = 1, 100000 do
    local n = start
    while n ~= 1 do
      if n % 2 == 0 then n = n // 2 else n = 3 * n + 1 end
      total = total + 1
    end
  end
  print(total)
end

main()
