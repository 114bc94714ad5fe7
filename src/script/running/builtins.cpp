#include "script/running/builtins.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "document/functions.hpp"
#include "document/syntax.hpp"
#include "document/text.hpp"
#include "script/reading/phrases.hpp"

namespace trammel::script {
namespace {

constexpr double kRadian = 180 / std::numbers::pi;

struct Call {
  Heap& heap;
  const std::string& name;
  const Given& given;
  const Apply& apply;

  size_t count() const { return given.positional.size(); }
  const Value& operator[](size_t at) const { return given.positional[at]; }
  double number(size_t at) const { return heap.number((*this)[at]); }
  Value named(const char* keyword) const {
    const auto found = std::ranges::find(given.named, keyword, &std::pair<std::string, Value>::first);
    return found == given.named.end() ? Value() : found->second;
  }
  /// An argument that may come by position or by name, or else zero.
  Value start() const { return count() > 1 ? (*this)[1] : (isNone(named("start")) ? Value(0.0) : named("start")); }
};

struct BuiltIn {
  size_t least;
  size_t most;
  Value (*run)(const Call&);
  /// Each with a space on both sides.
  std::string_view keywords{};
};

double finite(const Heap& heap, double value) {
  if (std::isfinite(value)) return value;
  heap.fail(quote(heap.site->typed()) + " is not a finite number",
            "Look for a division by zero or a root of a negative.");
}

Value range(const Call& call) {
  const int64_t first = call.count() > 1 ? call.heap.whole(call[0]) : 0;
  const int64_t last = call.heap.whole(call[call.count() > 1 ? 1 : 0]);
  const int64_t step = call.count() > 2 ? call.heap.whole(call[2]) : 1;
  if (step == 0) call.heap.fail("A range cannot step by 0", "Give it a step.");
  call.heap.requireRoom(static_cast<double>(last - first) / static_cast<double>(step));
  Values items;
  for (int64_t at = first; step > 0 ? at < last : at > last; at += step) items.emplace_back(static_cast<double>(at));
  return call.heap.list(std::move(items));
}

Value enumerate(const Call& call) {
  Values pairs;
  double index = call.heap.number(call.start());
  for (const Value& item : call.heap.items(call[0])) pairs.emplace_back(call.heap.list({index++, item}, true));
  return call.heap.list(std::move(pairs));
}

Value zip(const Call& call) {
  std::vector<Values> columns;
  for (const Value& each : call.given.positional) columns.push_back(call.heap.items(each));
  Values rows;
  for (size_t at = 0; std::ranges::all_of(columns, [&](const Values& column) { return at < column.size(); }); ++at) {
    Values row;
    for (const Values& column : columns) row.push_back(column[at]);
    rows.emplace_back(call.heap.list(std::move(row), true));
  }
  return call.heap.list(std::move(rows));
}

/// In order of any `key`, with equal items as they came.
Values ordered(const Call& call, const Values& items, bool descends) {
  const auto before = [&](const Value& a, const Value& b) {
    return call.heap.isLess(descends ? b : a, descends ? a : b);
  };
  std::multimap<Value, const Value*, decltype(before)> byKey(before);
  const Value key = call.named("key");
  for (const Value& item : items) byKey.emplace(isNone(key) ? item : call.apply(key, item), &item);
  Values all;
  for (const auto& each : byKey) all.push_back(*each.second);
  return all;
}

Value extreme(const Call& call) {
  const Values all =
      ordered(call, call.count() > 1 ? call.given.positional : call.heap.items(call[0]), call.name == "max");
  if (all.empty()) call.heap.fail("The list for " + call.name + " is empty", "Give it an item.");
  return all[0];
}

Value sum(const Call& call) {
  Value total = call.start();
  for (const Value& item : call.heap.items(call[0])) total = operate(call.heap, total, "+", item);
  return total;
}

Value dict(const Call& call) {
  Dict* made = call.heap.dict();
  if (const Dict* other = call.count() > 0 ? as<Dict*>(call[0]) : nullptr) {
    call.heap.spend(other->keys.size());
    *made = *other;
  } else if (call.count() > 0) {
    for (const Value& item : call.heap.items(call[0])) {
      const Values pair = call.heap.items(item);
      if (pair.size() != 2) call.heap.refuse(item, "a key and a value");
      call.heap.put(*made, pair[0], pair[1]);
    }
  }
  for (const auto& [key, value] : call.given.named) call.heap.put(*made, key, value);
  return made;
}

Value sequence(const Call& call) {
  Values items = call.count() > 0 ? call.heap.items(call[0]) : Values();
  if (call.name == "reversed") std::ranges::reverse(items);
  if (call.name == "sorted") items = ordered(call, items, isTrue(call.named("reverse")));
  return call.heap.list(std::move(items), call.name == "tuple");
}

Value rounded(const Call& call) {
  const double scale = std::pow(10.0, call.count() > 1 ? call.number(1) : 0);
  return std::rint(call.number(0) * scale) / scale;
}

const std::map<std::string, BuiltIn>& builtIns() {
  constexpr size_t kAny = SIZE_MAX;
  static const std::map<std::string, BuiltIn> table = {
      {"range", {1, 3, range}},
      {"enumerate", {1, 2, enumerate, " start "}},
      {"zip", {1, kAny, zip, " strict "}},
      {"list", {0, 1, sequence}},
      {"tuple", {0, 1, sequence}},
      {"reversed", {1, 1, sequence}},
      {"sorted", {1, 1, sequence, " key reverse "}},
      {"dict", {0, 1, dict, "*"}},
      {"min", {1, kAny, extreme, " key "}},
      {"max", {1, kAny, extreme, " key "}},
      {"sum", {1, 2, sum, " start "}},
      {"round", {1, 2, rounded}},
      {"len",
       {1, 1,
        [](const Call& c) -> Value {
          return static_cast<double>(as<List*>(c[0]) ? as<List*>(c[0])->items.size() : c.heap.items(c[0]).size());
        }}},
      {"any", {1, 1, [](const Call& c) -> Value { return std::ranges::any_of(c.heap.items(c[0]), isTrue); }}},
      {"all", {1, 1, [](const Call& c) -> Value { return std::ranges::all_of(c.heap.items(c[0]), isTrue); }}},
      {"bool", {1, 1, [](const Call& c) -> Value { return isTrue(c[0]); }}},
      {"float", {1, 1, [](const Call& c) -> Value { return c.number(0); }}},
      {"str", {1, 1, [](const Call& c) -> Value { return c.heap.shown(c[0]); }}},
      {"pow", {2, 2, [](const Call& c) { return operate(c.heap, c[0], "**", c[1]); }}},
      {"divmod",
       {2, 2,
        [](const Call& c) -> Value {
          return c.heap.list({operate(c.heap, c[0], "//", c[1]), operate(c.heap, c[0], "%", c[1])}, true);
        }}},
      {"exp", {1, 1, [](const Call& c) -> Value { return std::exp(c.number(0)); }}},
      {"log",
       {1, 2,
        [](const Call& c) -> Value { return std::log(c.number(0)) / (c.count() > 1 ? std::log(c.number(1)) : 1); }}},
      {"sinh", {1, 1, [](const Call& c) -> Value { return std::sinh(c.number(0)); }}},
      {"cosh", {1, 1, [](const Call& c) -> Value { return std::cosh(c.number(0)); }}},
      {"tanh", {1, 1, [](const Call& c) -> Value { return std::tanh(c.number(0)); }}},
      {"copysign", {2, 2, [](const Call& c) -> Value { return std::copysign(c.number(0), c.number(1)); }}},
      {"print", {0, kAny, [](const Call&) { return Value(); }, "*"}},
  };
  return table;
}

/// One that a document's expressions have too, so that it gives the same in both.
Value numeric(Heap& heap, const std::string& name, const Given& given) {
  const bool isInRadians = isTrigonometry(name);
  const std::string stored = storedFunction(isInRadians ? name + "d" : name, given.positional.size());
  if (stored.empty() || !given.named.empty())
    heap.fail(name + " cannot take these arguments", "Give it numbers, by position.");
  std::vector<double> numbers;
  for (const Value& each : given.positional) numbers.push_back(heap.number(each));
  if (!isInRadians) return called(stored, numbers);
  return name.starts_with('a') ? called(stored, numbers) / kRadian : called(stored, {numbers[0] * kRadian});
}

Value listMethod(Heap& heap, List& list, const std::string& name, const Values& given) {
  Values& items = list.items;
  const size_t count = given.size();
  if (name == "copy" && count == 0) return heap.list(items);
  if (list.isTuple) heap.fail("A tuple has no method " + quote(name), "Use a list, in square brackets.");
  if (name == "pop" && count <= 1) {
    Value& place = heap.at(list, count == 0 ? Value(-1.0) : given[0]);
    Value item = place;
    heap.spend(static_cast<size_t>(&items.back() - &place) / 16);
    items.erase(items.begin() + (&place - items.data()));
    return item;
  }
  if (name == "append" && count == 1) {
    items.push_back(given[0]);
  } else if (name == "extend" && count == 1) {
    std::ranges::move(heap.items(given[0]), std::back_inserter(items));
  } else if (name == "insert" && count == 2) {
    const auto size = static_cast<int64_t>(items.size());
    const int64_t index = heap.whole(given[0]);
    heap.spend(items.size() / 16);
    items.insert(items.begin() + static_cast<ptrdiff_t>(std::clamp<int64_t>(index < 0 ? index + size : index, 0, size)),
                 given[1]);
  } else if (name == "reverse" && count == 0) {
    heap.spend(items.size());
    std::ranges::reverse(items);
  } else {
    heap.fail("A list has no method " + quote(name) + " of " + countOf(count, "argument"),
              "It has append, extend, insert, pop, reverse and copy.");
  }
  heap.requireRoom(static_cast<double>(items.size()));
  return {};
}

Value dictMethod(Heap& heap, Dict& dict, const std::string& name, const Values& given) {
  if (name == "get" && (given.size() == 1 || given.size() == 2)) {
    const Value* found = heap.find(dict, given[0]);
    return found != nullptr ? *found : (given.size() == 2 ? given[1] : Value());
  }
  if (!given.empty() || (name != "keys" && name != "values" && name != "items"))
    heap.fail("A dict has no such method " + quote(name), "It has get, keys, values and items.");
  if (name != "items") return heap.list(name == "keys" ? dict.keys : dict.values);
  Values pairs;
  for (size_t at = 0; at < dict.keys.size(); ++at)
    pairs.emplace_back(heap.list({dict.keys[at], dict.values[at]}, true));
  return heap.list(std::move(pairs));
}

std::optional<Value> compared(Heap& heap, const Value& left, const std::string& sign, const Value& right) {
  const bool negates = sign == "!=" || sign.find("not") != std::string::npos;
  if (sign.starts_with("is")) return (left == right) != negates;
  if (sign == "==" || sign == "!=") return heap.isEqual(left, right) != negates;
  if (sign.ends_with("in"))
    return std::ranges::any_of(heap.items(right), [&](const Value& item) { return heap.isEqual(item, left); }) !=
           negates;
  if (sign[0] == '<' || sign[0] == '>') return applied(heap.number(left), sign, heap.number(right)) != 0;
  return std::nullopt;
}

}  // namespace

const std::vector<std::string>& builtInNames() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all = {"sind",  "cosd", "tand",    "asind",   "acosd",          "atand", "atan2d",
                                    "abs",   "fabs", "sqrt",    "floor",   "ceil",           "int",   "trunc",
                                    "hypot", "mod",  "radians", "degrees", "round_half_away"};
    for (const auto& each : builtIns()) all.push_back(each.first);
    return all;
  }();
  return names;
}

bool isBuiltIn(const std::string& name) {
  return isTrigonometry(withoutModule(name)) || std::ranges::count(builtInNames(), withoutModule(name)) > 0;
}

std::optional<Value> constantNamed(const std::string& name) {
  static const std::map<std::string, double> numbers = {{"pi", std::numbers::pi}, {"tau", 2 * std::numbers::pi}};
  if (const auto found = numbers.find(withoutModule(name)); found != numbers.end()) return found->second;
  if (name == "math.e") return std::numbers::e;
  if (name == "__name__") return std::string("__main__");
  if (unitNamed(name).empty()) return std::nullopt;
  return parseExpression("1 " + unitNamed(name)).value;
}

Value callBuiltIn(Heap& heap, const std::string& written, const Given& given, const Apply& apply) {
  const std::string name = withoutModule(written);
  const auto found = builtIns().find(name);
  if (found == builtIns().end()) return finite(heap, std::get<double>(numeric(heap, name, given)));
  const BuiltIn& function = found->second;
  if (given.positional.size() < function.least || given.positional.size() > function.most)
    heap.fail(name + " cannot take " + countOf(given.positional.size(), "argument"),
              "It takes what it does in Python.");
  for (const auto& [keyword, value] : given.named) {
    if (function.keywords != "*" && function.keywords.find(" " + keyword + " ") == std::string::npos)
      heap.fail(name + " has no argument " + quote(keyword), "Give it by position.");
  }
  const Value result = function.run({heap, name, given, apply});
  return std::holds_alternative<double>(result) ? finite(heap, std::get<double>(result)) : result;
}

Value callMethod(Heap& heap, const Value& owner, const std::string& name, const Given& given) {
  if (!given.named.empty()) heap.fail(name + " takes no arguments by name", "Give them by position.");
  if (List* list = as<List*>(owner)) return listMethod(heap, *list, name, given.positional);
  if (Dict* dict = as<Dict*>(owner)) return dictMethod(heap, *dict, name, given.positional);
  heap.refuse(owner, "a list or a dict");
}

Value operate(Heap& heap, const Value& left, const std::string& sign, const Value& right) {
  if (auto truth = compared(heap, left, sign, right)) return *std::move(truth);
  const List* first = as<List*>(left);
  const List* second = as<List*>(right);
  if (sign == "+" && first != nullptr && second != nullptr) {
    Values items = first->items;
    items.insert(items.end(), second->items.begin(), second->items.end());
    return heap.list(std::move(items), first->isTuple);
  }
  if (sign == "+" && std::holds_alternative<std::string>(left) && std::holds_alternative<std::string>(right))
    return heap.text(std::get<std::string>(left) + std::get<std::string>(right));
  if (const List* once = first != nullptr ? first : second; sign == "*" && once != nullptr) {
    const int64_t times = once->items.empty() ? 0 : heap.whole(first != nullptr ? right : left);
    heap.requireRoom(static_cast<double>(times) * static_cast<double>(once->items.size()));
    Values items;
    for (int64_t copy = 0; copy < times; ++copy) items.insert(items.end(), once->items.begin(), once->items.end());
    return heap.list(std::move(items), once->isTuple);
  }
  const double a = heap.number(left);
  const double b = heap.number(right);
  if (sign == "&" || sign == "|") heap.fail("A script has no " + sign + " of numbers", "Use and, or.");
  if (sign == "//") return finite(heap, called("floor", {a / b}));
  return finite(heap, sign == "%" ? called("mod", {a, b}) : applied(a, sign == "**" ? "^" : sign, b));
}

Value sliced(Heap& heap, const List& list, const Values& bounds) {
  const auto size = static_cast<int64_t>(list.items.size());
  const int64_t step = isNone(bounds[2]) ? 1 : heap.whole(bounds[2]);
  if (step == 0) heap.fail("A slice cannot step by 0", "Give it a step.");
  const int64_t lowest = step > 0 ? 0 : -1;
  const auto bound = [&](const Value& given, bool isLow) {
    if (isNone(given)) return isLow ? lowest : lowest + size;
    const int64_t index = heap.whole(given);
    return std::clamp(index < 0 ? index + size : index, lowest, lowest + size);
  };
  Values items;
  const int64_t stop = bound(bounds[1], step < 0);
  for (int64_t at = bound(bounds[0], step > 0); step > 0 ? at < stop : at > stop; at += step)
    items.push_back(list.items[static_cast<size_t>(at)]);
  return heap.list(std::move(items), list.isTuple);
}

}  // namespace trammel::script
