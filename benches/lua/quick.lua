-- The same program as `quick.piles`.
local function swap(xs, i, j) xs[i], xs[j] = xs[j], xs[i] end

local function sort(xs, low, high)
  if low >= high then return end
  local pivot, split = xs[high], low
  for i = low, high - 1 do
    if xs[i] < pivot then
      swap(xs, i, split)
      split = split + 1
    end
  end
  swap(xs, split, high)
  sort(xs, low, split - 1)
  sort(xs, split + 1, high)
end

local state, xs = 1, {}
for i = 1, 200000 do
  state = state * 48271 % 2147483647
  xs[i] = state
end
sort(xs, 1, #xs)
print(xs[1] .. " " .. xs[100001])
