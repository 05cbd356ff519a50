-- For wrk. Its arguments are "upload", or a path and how many numbers may stand in it.
local path, count, start, ends, at

local function read(name)
   return assert(io.open(name, "rb")):read("*a")
end

function init(arguments)
   path, count = arguments[1], tonumber(arguments[2])
   if path == "upload" then
      start, ends, at = read("start"), read("ends"), 1
   elseif count == 1 then
      wrk.path, request = path, nil -- wrk then makes the request once.
   end
end

-- Each upload has another end, which follows its length in the file, and so is another play.
function request()
   if path ~= "upload" then
      return wrk.format("GET", string.format(path, math.random(count)))
   end
   local size = ends:byte(at)
   at = at + size + 1
   return "POST /v1/recordings HTTP/1.1\r\nHost: bench\r\nContent-Length: " .. #start + size ..
      "\r\n\r\n" .. start .. ends:sub(at - size, at - 1)
end

function done(summary)
   print(string.format("requests: %d microseconds: %d refusals: %d", summary.requests,
                       summary.duration, summary.errors.status))
end
