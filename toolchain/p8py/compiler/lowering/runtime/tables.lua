function size(entries)
 local total=0
 for key in next,entries do
  total+=1
 end
 return total
end

function merge(entries,more)
 for key,value in next,more do
  entries[key]=value
 end
 return entries
end

function sift(members,others,keeps_shared)
 for member in next,members do
  if not others[member]==keeps_shared then members[member]=nil end
 end
 return members
end

function toggle(members,others)
 for member in next,others do
  members[member]=not members[member] or nil
 end
 return members
end

function dict_put(entries,key,value)
 if entries[key]==nil then add(entries[pairs],key) end
 entries[key]=value
end

function dict_remove(entries,key)
 del(entries[pairs],key)
 entries[key]=nil
end

function dict_clear(entries)
 clear(entries)
 entries[pairs]={}
end

function dict_merge(entries,more)
 for _,key in inext,more[pairs] do
  dict_put(entries,key,more[key])
 end
 return entries
end

function ordered_dict(keys_and_values)
 local entries={[pairs]={}}
 for i=2,#keys_and_values,2 do
  dict_put(entries,keys_and_values[i-1],keys_and_values[i])
 end
 return entries
end

-- a part of a packed key that is not a whole number stands in it as its place in this list
interned={}

intern_numbers={}

function intern(value)
 if not intern_numbers[value] then
  add(interned,value)
  intern_numbers[value]=#interned
 end
 return intern_numbers[value]
end
