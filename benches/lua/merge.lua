-- The same program as `merge.piles`.
local move = table.move

local function merged(left, right)
  local all, i, j = {}, 1, 1
  while i <= #left and j <= #right do
    if left[i] <= right[j] then
      all[#all + 1] = left[i]
      i = i + 1
    else
      all[#all + 1] = right[j]
      j = j + 1
    end
  end
  move(left, i, #left, #all + 1, all)
  return move(right, j, #right, #all + 1, all)
end

local function sort(xs)
  if #xs < 2 then return xs end
  local half = #xs // 2
  return merged(sort(move(xs, 1, half, 1, {})), sort(move(xs, half + 1, #xs, 1, {})))
end

local xs = {}
for i = 1, 150000 do xs[i] = i * i % 100003 end
xs = sort(xs)
print(xs[1] .. " " .. xs[75001] .. " " .. xs[#xs])
