-- The same program as `accounts.piles`.
local accounts = {}
for i = 0, 999 do accounts[i + 1] = {name = "a" .. i, balance = 100, transfers = 0} end
local state = 1
for _ = 1, 1500000 do
  state = state * 48271 % 2147483647
  local payer, payee = state % 1000 + 1, state // 1000 % 1000 + 1
  if accounts[payer].balance >= 7 then
    accounts[payer].balance = accounts[payer].balance - 7
    accounts[payee].balance = accounts[payee].balance + 7
    accounts[payer].transfers = accounts[payer].transfers + 1
  end
end
print(accounts[6].balance .. " " .. accounts[6].transfers)
