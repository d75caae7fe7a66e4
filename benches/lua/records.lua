-- The same program as `records.piles`.
local state, pupils = 1, {}
for number = 1, 2500 do
  state = state * 48271 % 2147483647
  pupils[number] = {"pupil" .. number, state % 1000, 0}
end

for pass = 1, #pupils - 1 do
  for i = 1, #pupils - pass do
    if pupils[i][2] < pupils[i + 1][2] then
      pupils[i], pupils[i + 1] = pupils[i + 1], pupils[i]
      pupils[i][3] = pupils[i][3] + 1
    end
  end
end
print(pupils[1][1] .. " " .. pupils[1][3] .. " " .. pupils[#pupils][1])
