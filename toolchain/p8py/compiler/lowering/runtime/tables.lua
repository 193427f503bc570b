--- `len` of a dict or set
function size(entries)
 local total=0
 for key in next,entries do
  total+=1
 end
 return total
end

--- joins dicts or sets
function merge(entries,more)
 for key,value in next,more do
  entries[key]=value
 end
 return entries
end

--- `&` and `-` on sets
function sift(members,others,keeps_shared)
 for member in next,members do
  if not others[member]==keeps_shared then members[member]=nil end
 end
 return members
end

--- `^` on sets
function toggle(members,others)
 for member in next,others do
  members[member]=not members[member] or nil
 end
 return members
end

--- keeps a dict's or set's keys in order
function dict_put(entries,key,value)
 if entries[key]==nil then add(entries[pairs],key) end
 entries[key]=value
end

--- removes a key that is kept in order
function dict_remove(entries,key)
 del(entries[pairs],key)
 entries[key]=nil
end

--- `clear`, where the keys are kept in order
function dict_clear(entries)
 clear(entries)
 entries[pairs]={}
end

--- joins dicts or sets whose keys are kept in order
function dict_merge(entries,more)
 for _,key in inext,more[pairs] do
  dict_put(entries,key,more[key])
 end
 return entries
end

--- `&` and `-` on sets that are kept in order
function dict_sift(members,others,keeps_shared)
 local kept={}
 for _,member in inext,members[pairs] do
  if not others[member]==keeps_shared then members[member]=nil else add(kept,member) end
 end
 members[pairs]=kept
 return members
end

--- `^` on sets that are kept in order
function dict_toggle(members,others)
 local shared=dict_sift(dict_merge({[pairs]={}},others),members,true)
 return dict_sift(dict_merge(members,others),shared,false)
end

--- makes a dict whose keys are kept in order
function ordered_dict(keys_and_values)
 local entries={[pairs]={}}
 for i=2,#keys_and_values,2 do
  dict_put(entries,keys_and_values[i-1],keys_and_values[i])
 end
 return entries
end

--- lets a tuple, record or set be a key
-- a part of a packed key that is not a whole number stands in it as its place in this list
interned={}

--- lets a tuple, record or set be a key
intern_numbers={}

--- lets a tuple, record or set be a key
function intern(value)
 if not intern_numbers[value] then
  add(interned,value)
  intern_numbers[value]=#interned
 end
 return intern_numbers[value]
end

--- lets a frozenset be a key
-- equal sets give the same text: the numbers of their members, in order
function pack_set(members)
 local numbers={}
 for member in next,members do
  if member!=pairs then add(numbers,intern(member)) end
 end
 return str_join(",",sort(numbers,function(a,b) return a<b end))
end

--- reads back a frozenset that is a key
function unpack_set(numbers)
 local members={}
 for _,number in inext,numbers do
  if number!="" then members[interned[number]]=true end
 end
 return members
end

--- keeps the objects that are keys
-- for each table, the keys as they were put in, by their packed form
original_keys=setmetatable({},{__mode="k"})

--- keeps an object that is a key
function keep_key(entries,packed,key)
 original_keys[entries]=original_keys[entries] or {}
 if entries[packed]==nil then original_keys[entries][packed]=key end
 return packed
end

--- reads back an object that is a key
function original_key(entries,packed)
 return original_keys[entries][packed]
end

--- keeps the objects that are keys
function keep_keys(entries,more)
 for packed in next,more do
  if packed!=pairs then keep_key(entries,packed,original_keys[more][packed]) end
 end
end

--- a deque's `maxlen`, or a defaultdict's function
-- the keys are weak, so that the owner can still be collected
attachments=setmetatable({},{__mode="k"})

--- a deque's `maxlen`, or a defaultdict's function
function attach(owner,value)
 attachments[owner]=value
 return owner
end

--- copies a container whose items the cart holds in another way
function converted(items,convert)
 local result={}
 for _,item in inext,items do add(result,convert(item)) end
 return result
end
