#!lua
-- The one way in which a game changes. Returns 1 if it is written, 0 if there is no room for a new game,
-- and else what load.lua would, so that the caller can judge its request again.
--include now
--include run_commands
--include touch
local game, events, receipts = KEYS[1], KEYS[2], KEYS[3]
local nonce, state, entry, version, expires_at, receipt_name, receipt, condition, deadline = unpack(ARGV, 1, 9)

-- The last tenth of the memory is kept for the games that are running.
local function has_room()
  local info = redis.pcall('INFO', 'memory')
  if type(info) ~= 'string' then return true end
  local most = tonumber(info:match('\nmaxmemory:(%d+)') or 0)
  local used = info:match('\nused_memory:(%d+)') - (info:match('\nmem_not_counted_for_evict:(%d+)') or 0)
  return most == 0 or used < most * 0.9
end

local holds = redis.call('GETRANGE', game, '0', '7') == nonce
if holds and condition ~= '' then
  if condition == 'room' then
    if not has_room() and redis.call('HEXISTS', receipts, receipt_name) == 0 then return 0 end
  else
    holds = (now() >= deadline * 1000) == (condition == 'overdue')
  end
end

-- HSETNX looks for the request's receipt and is the first write, so a repeat changes nothing.
if holds and (receipt_name == '' or redis.call('HSETNX', receipts, receipt_name, receipt) == 1) then
  if receipt_name ~= '' then redis.call('PEXPIRE', receipts, '86400000') end
  redis.call('SET', game, state, 'PXAT', expires_at)
  if entry ~= '' then
    redis.call('RPUSH', events, entry)
    redis.call('PEXPIREAT', events, expires_at)
    redis.call('PUBLISH', game, '')
  end
  run_commands(10)
  return 1
end

-- This very write may have been sent before, and its reply lost. Its entry has a random tag.
local current = redis.call('GET', game)
if current == state or (entry ~= '' and redis.call('LINDEX', events, version - 1) == entry) then
  touch(game)
  return 1
end
return { now(), current, receipt_name ~= '' and redis.call('HGET', receipts, receipt_name) }
