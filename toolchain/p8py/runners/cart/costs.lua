-- Makes the calls that do not draw charge what they do on PICO-8. Their records have the fixed costs.
local meter, fixed_costs, check_memory = ...
local charge, charged = meter.charge, meter.charged
local type, select, rawlen, min, max = type, select, rawlen, min, max

local CYCLE = 0x.0001

local function size_of(value)
  local kind = type(value)
  return (kind == "string" or kind == "table") and rawlen(value) & 0x7fff or 0
end

local function whole(value) return max((tonum(value) or 0) & -1, 0) end

-- System cycles by a call's arguments, as (how many things, cycles for each).
local function each(things, cycles) return (things >> 16) * cycles end

local function for_peek(_, count) return count and each(max(whole(count) - 1, 1), 2) or 2 * CYCLE end
local function for_poke(_, _, second, ...) return second and each(select("#", ...) + 1, 2) or 2 * CYCLE end
local function for_copy(_, _, length) return each(ceil(whole(length) / 4), 2) end
local function for_button(button) return button and 8 * CYCLE or 0 end

local by_arguments = {
  peek = for_peek, peek2 = for_peek, peek4 = for_peek,
  poke = for_poke, poke2 = for_poke, poke4 = for_poke,
  memcpy = for_copy, memset = for_copy,
  btn = for_button, btnp = for_button,
}

function by_arguments.reload(_, _, length) return each(length and whole(length) or 0x4300, 16) end
function by_arguments.chr(...) return each(select("#", ...), 2) end
function by_arguments.ord(_, _, count) return each(count and whole(count) or 1, 2) end
function by_arguments.tonum(text) return type(text) == "string" and 4 * CYCLE or 0 end
function by_arguments.split(text) return each(max(size_of(text), 1), 2) end
function by_arguments.pack(...) return max(each(select("#", ...), 4), 2 * CYCLE) end
function by_arguments.del(list) return list and each(max(size_of(list), 1), 2) or 0 end
function by_arguments.count(list, value) return each(value == nil and 1 or max(size_of(list), 1), 2) end
function by_arguments.add(list, _, place) return place and each(max(size_of(list) + 1 - whole(place), 1), 2) or 0 end
function by_arguments.palt(...) return select("#", ...) == 1 and 4 * CYCLE or 0 end

function by_arguments.deli(list, place)
  local size = size_of(list)
  place = place and whole(place) or size
  return place >= 1 and place <= size and each(max(size - place, 1), 2) or 0
end

function by_arguments.pal(colors)
  local entries = 0
  if type(colors) == "table" then
    for _ in next, colors do entries = entries + 1 end
  end
  return each(entries, 4)
end

-- The same, by a call's results.
local by_results = {}

function by_results.unpack(...) return charged(each(select("#", ...), 4), ...) end
by_results.coresume = by_results.unpack

function by_results.sub(...)
  local size = size_of((...))
  return charged(size > 0 and each(max(size \ 2, 1), 2) or 0, ...)
end

-- A walk costs much to set up, but pays back its first 16 steps in advance.
local function costed_all(all)
  return function(list)
    local step, size = all(list), size_of(list)
    if size == 0 then
      charge((list and 12 or 8) * CYCLE, 0)
      return step
    end
    charge(19 * CYCLE - each(min(size, 16), 2), 0)
    return function()
      local value = step()
      if value == nil then charge(8 * CYCLE, 0) end
      return value
    end
  end
end

return function(env, hooks)
  for name, cost in pairs(by_arguments) do
    local call, lua_cycles = env[name], fixed_costs[name] and fixed_costs[name][1] or 0
    fixed_costs[name] = nil
    env[name] = function(...)
      charge(lua_cycles, cost(...))
      return call(...)
    end
  end
  for name, passed_on in pairs(by_results) do
    local call = env[name]
    env[name] = function(...) return passed_on(call(...)) end
  end

  local all = costed_all(env.all)
  env.all = all

  function env.foreach(list, action)
    for value in all(list) do
      charge(6 * CYCLE, 0)
      action(value)
    end
  end

  for name, cost in pairs(fixed_costs) do env[name] = meter.with_cost(env[name], cost[1], cost[2]) end

  -- One step for the whole part, and one for each bit of the fraction.
  function hooks.charge_power(exponent)
    local steps, rest = 1, type(exponent) == "number" and exponent or 1
    while rest & 0x.ffff ~= 0 do steps, rest = steps + 1, rest << 1 end
    if exponent ~= 0 then charge(0, each(steps, 16)) end
  end

  local concat = hooks.concat

  function hooks.concat(...)
    local text = concat(...)
    if type(text) == "string" and #text & -32 ~= 0 and select(-1, ...) ~= "" then
      charge((#text - 1 >>> 5 & -1) >> 16, 0)
      check_memory()
    end
    return text
  end
end
