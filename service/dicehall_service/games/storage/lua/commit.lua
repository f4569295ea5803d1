#!lua
-- The one way in which a game changes. Returns 1 if it is written, 0 if there is no room for a new game,
-- and else what load.lua would, so that the caller can judge its request again.
-- Each table and function is made anew on every run, so an ordinary move includes only what it uses.
--include now
--include writes
local game, events, receipts = KEYS[1], KEYS[2], KEYS[3]
local nonce, state, entry, version, expires_at, receipt_name, receipt, condition, deadline, needs_room = unpack(ARGV, 1, 10)
local is_new_version, has_receipt = entry ~= '', receipt_name ~= ''

local earlier_receipt = has_receipt and redis.call('HGET', receipts, receipt_name)
local holds = not earlier_receipt and redis.call('GETRANGE', game, '0', '7') == nonce
if holds and condition ~= '' then
  holds = (now() >= deadline * 1000) == (condition == 'overdue')
end

if not holds then
  -- This very write may have been sent before, and its reply lost. Its entry has a random tag.
  local current = redis.call('GET', game)
  if current == state or (is_new_version and redis.call('LINDEX', events, version - 1) == entry) then return 1 end
  return { now(), current, earlier_receipt }
end

if needs_room == '1' then
  --include memory
  if is_nearly_full() then return 0 end
end

-- A script that fails is not rolled back, so whatever could refuse a later write is tried before the first one.
local further_commands
if ARGV[11] then
  --include commands
  further_commands = checked(add_commands({}, 11))
end
if has_receipt then
  require_right('HSET', receipts, '', '')
  require_right('PEXPIRE', receipts, '')
end
if is_new_version then
  require_right('PEXPIREAT', events, '')
  require_right('SET', game, '')
  redis.call('RPUSH', events, entry)
  redis.call('PEXPIREAT', events, expires_at)
end
redis.call('SET', game, state, 'PXAT', expires_at)
if has_receipt then
  redis.call('HSET', receipts, receipt_name, receipt)
  redis.call('PEXPIRE', receipts, '86400000')
end
if further_commands then
  for _, command in ipairs(further_commands) do redis.call(unpack(command)) end
end
if is_new_version then wake_readers(game) end
return 1
