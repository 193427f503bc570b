function class(members,base)
 members.__index=members
 return setmetatable(members,base)
end

-- an iterator is a function that gives nil when it is used up
function generator(body)
 local routine=cocreate(body)
 return function()
  if costatus(routine)!="dead" then
   local ok,item=coresume(routine)
   assert(ok,item)
   return item
  end
 end
end
