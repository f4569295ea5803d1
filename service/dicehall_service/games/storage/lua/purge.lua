#!lua flags=allow-oom
-- Removes all of a game: one that still has this nonce, or with no nonce one that has expired.
-- Returns 1 if it is gone.
--include writes
--include commands
local game, expiry, creation = KEYS[1], KEYS[2], KEYS[3]
local nonce, remains, receipt_name = ARGV[1], ARGV[2], ARGV[3]

local current = redis.call('GETRANGE', game, '0', '7')
if current ~= '' and current ~= nonce then
  if nonce == '' then
    local expires_at = redis.call('PEXPIRETIME', game)
    redis.call('ZADD', expiry, expires_at > 0 and expires_at + 1 or '+inf', remains)
  end
  return 0
end
local writes = { { 'DEL', game }, { 'ZREM', expiry, remains } }
if redis.call('HEXISTS', creation, receipt_name) == 1 then writes[3] = { 'HSET', creation, receipt_name, '' } end
for _, command in ipairs(checked(add_commands(writes, 4))) do redis.call(unpack(command)) end
wake_readers(game)
return 1
