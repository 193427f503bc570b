--- `format` on text that is not a constant
-- text_of gives the text for a field such as "name:>5", or nil. One with no name is asked for again, with its number
function fill_braces(template,text_of)
 local text,number,field,is_closing="",-1
 for character in all(template) do
  if field then
   if character=="}" then
    character=text_of(field)
    if not character then
     number+=1
     character=text_of(number..field)
    end
    text,field=text..character
   elseif character=="{" then
    text,field=text..character
   else
    field..=character
   end
  elseif character=="{" then
   field=""
  else
   is_closing=character=="}" and not is_closing
   if not is_closing then text..=character end
  end
 end
 return text
end

--- `%` on text that is not a constant
-- a field such as "%5d" has its number in front, unless it has a name, as "%(hp)d" does
function fill_percents(template,text_of)
 local text,number,field="",0
 for character in all(template) do
  if field or character=="%" then
   field=(field or "")..character
   character=field=="%%" and "%" or text_of(field) or text_of(number..field)
   if character then
    text,number,field=text..character,number+tonum(field!="%%")
   end
  else
   text..=character
  end
 end
 return text
end
