-- The same program as `brackets.piles`.
local text = string.rep("([a]{b(c)}[[d]e]){f}", 2000)
local partner = {[")"] = "(", ["]"] = "[", ["}"] = "{"}
local sub, max = string.sub, math.max

local function deepest()
  local open, most = {}, 0
  for i = 1, #text do
    local letter = sub(text, i, i)
    if letter == "(" or letter == "[" or letter == "{" then
      open[#open + 1] = letter
      most = max(most, #open)
    elseif partner[letter] then
      if open[#open] ~= partner[letter] then return -1 end
      open[#open] = nil
    end
  end
  return most
end

local total = 0
for _ = 1, 60 do total = total + deepest() end
print(total)
