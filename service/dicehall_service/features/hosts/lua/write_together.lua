#!lua
-- Runs all the commands in ARGV, or none.
--include writes
--include commands
for _, command in ipairs(checked(add_commands({}, 1))) do redis.call(unpack(command)) end
return 1
