-- The same program as `words.piles`.
local letters, state, counts, palindromes = "abcde", 1, {}, 0
for _ = 1, 300000 do
  local word = ""
  for _ = 1, 5 do
    state = state * 48271 % 2147483647
    local at = state % 5 + 1
    word = word .. letters:sub(at, at)
  end
  counts[word] = (counts[word] or 0) + 1
  local same = true
  for i = 1, 2 do
    if word:sub(i, i) ~= word:sub(6 - i, 6 - i) then same = false end
  end
  if same then palindromes = palindromes + 1 end
end
local distinct = 0
for _ in pairs(counts) do distinct = distinct + 1 end
print(distinct .. " " .. counts["abcba"] .. " " .. palindromes)
