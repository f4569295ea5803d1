#!lua flags=allow-oom
-- Records that the session ARGV[1] is being used. Returns 0 if it has ended.
--include profile
if redis.call('HEXISTS', profile, 'session:' .. ARGV[1]) == 0 then return 0 end
note_use(ARGV[1])
return 1
