--- makes the table that a class's objects share
function class(members,base)
 members.__index=members
 return setmetatable(members,base)
end

--- runs generators
-- When a frame overruns, PICO-8 can take a yield for its own, and resume the coroutine at once with the same arguments.
-- So a yield is repeated until the resume is one of ours.
resumed=nil

--- `yield`
function yield_item(item)
 resumed=nil
 repeat
  yield(item)
 until resumed
end

--- runs generators
-- an iterator is a function that gives nil when it is used up
function generator(body)
 local routine=cocreate(body)
 return function()
  if costatus(routine)!="dead" then
   resumed=true
   local ok,item=coresume(routine)
   assert(ok,item)
   return item
  end
 end
end

--- runs recursive generators
-- also steps the iterators that its body hands out, so that their coroutines do not nest inside its own
function relaying_generator(body)
 local routine=cocreate(body)
 local function step(answer)
  if costatus(routine)!="dead" then
   resumed=true
   local ok,item,inner=coresume(routine,answer)
   assert(ok,item)
   if inner then
    return step((inner()))
   end
   return item
  end
 end
 return step
end

--- `yield from` in a recursive generator
function handed_out(inner)
 return function()
  local answer
  resumed=nil
  repeat
   answer=yield(nil,inner)
  until resumed
  return answer
 end
end

--- lets bound methods be compared
bound_methods={}

--- lets bound methods be compared
function methods_of(owner)
 bound_methods[owner]=bound_methods[owner] or {}
 return bound_methods[owner]
end
