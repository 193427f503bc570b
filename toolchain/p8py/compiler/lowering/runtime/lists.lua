--- `+=` and `extend` on a list
function extend(items,more)
 for i=1,#more do
  add(items,more[i])
 end
end

--- adds a repeated item to a list
function append_times(items,item,times)
 for i=1,times do
  add(items,item)
 end
end

--- `remove` of an object or record, by `==`
-- for objects whose fields all compare with ==
function remove_equal(items,wanted)
 for position,item in inext,items do
  for key,value in next,item do
   if wanted[key]!=value then goto differs end
  end
  deli(items,position)
  break
  ::differs::
 end
end

--- `+`, `+=` and `extend` on lists
-- for when the two cannot be the same list
function append_all(items,more)
 for _,item in inext,more do
  add(items,item)
 end
end

--- a reversed copy of a list
function backwards(items)
 local result={}
 for i=#items,1,-1 do
  add(result,items[i])
 end
 return result
end

--- deletes the end of a list
function shorten(items,length)
 while #items>length do
  deli(items)
 end
end

--- deletes the start of a list
function delete_head(items,stop)
 if stop<0 then stop=max(#items+stop) end
 for i=1,#items do
  items[i]=items[i+stop]
 end
end

--- `*` on a list of one item
function filled(item,times)
 local items={}
 for i=1,times do
  items[i]=item
 end
 return items
end

--- `*` on a list
function repeated(items,times)
 local result={}
 for i=1,times do
  extend(result,items)
 end
 return result
end

--- `clear`
function clear(items)
 for key in next,items do
  items[key]=nil
 end
end

--- makes a deque with a `maxlen`
function keep_last(items,length)
 return {unpack(items,max(#items-length)+1)}
end

--- `append` on a deque with a `maxlen`
function append_within(items,item,length)
 add(items,item)
 if #items>length then deli(items,1) end
end

--- `min` and `max` with a key
function least(items,key)
 local best,best_key
 for _,item in inext,items do
  local score=key(item)
  if not best or score<best_key then best,best_key=item,score end
 end
 return best
end

--- sorting
-- merge sort: stable, and n log n
function sort(items,precedes)
 if #items>1 then
  local left,right=sort({unpack(items,1,#items\2)},precedes),sort({unpack(items,#items\2+1)},precedes)
  for i=#items,1,-1 do
   items[i]=deli(#left>0 and (#right<1 or precedes(right[#right],left[#left])) and left or right)
  end
 end
 return items
end

--- sorting
-- insertion sort, for lists that are known to be short
function sort_few(items,precedes)
 for i,item in inext,items do
  local to=i
  while to>1 and precedes(item,items[to-1]) do
   to-=1
  end
  add(items,deli(items,i),to)
 end
 return items
end

--- sorting by a key
-- works out each item's key only once
function sort_by_key(items,precedes,key)
 local rows={}
 for i,item in inext,items do
  rows[i]={key(item),item}
 end
 for i,row in inext,sort(rows,function(a,b) return precedes(a[1],b[1]) end) do
  items[i]=row[2]
 end
 return items
end

--- a slice's bound that may be negative
function clamp_bound(index,size)
 return mid(0,index<0 and index+size or index,size)
end

--- slices with a step
-- going backwards, the bounds stop at -1 and size-1
function slice_positions(size,start,stop,step)
 local positions,back={},tonum(step<0)
 local function clamp(index)
  return mid(-back,index<0 and index+size or index,size-back)
 end
 for i=start and clamp(start) or back*(size-1),(stop and clamp(stop) or size-back*size-back)-sgn(step),step do
  add(positions,i+1)
 end
 return positions
end

--- a list's slice with a step
function slice(items,start,stop,step)
 local result={}
 for _,position in inext,slice_positions(#items,start,stop,step or 1) do
  add(result,items[position])
 end
 return result
end

--- assigns or deletes a slice
-- nothing else has the replacement
function splice(replacement,items,start,stop)
 start=clamp_bound(start or 0,#items)
 for i=max(start,clamp_bound(stop or #items,#items))+1,#items do
  add(replacement,items[i])
 end
 for i=1,max(#replacement,#items) do
  items[start+i]=replacement[i]
 end
end

--- assigns a slice with a step
function store_slice(replacement,items,start,stop,step)
 if (step or 1)==1 then return splice(replacement,items,start,stop) end
 for i,position in inext,slice_positions(#items,start,stop,step) do
  items[position]=replacement[i]
 end
end

--- deletes a slice with a step
function delete_slice(items,start,stop,step)
 step=step or 1
 for i,position in inext,slice_positions(#items,start,stop,step) do
  deli(items,step>0 and position-i+1 or position)
 end
end

--- keeps None apart from False in a container
-- in a table, a None that must differ from False is a function that the game cannot name
function box_tristate(value)
 return value==nil and type or value
end

--- keeps None apart from False in a container
function unbox_tristate(value)
 if value!=type then return value end
end
