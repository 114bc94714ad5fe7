#include "script/running/value.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "document/functions.hpp"
#include "document/limits.hpp"
#include "document/text.hpp"
#include "script/limits.hpp"

namespace trammel::script {

Heap::Descent::Descent(Heap& heap) : heap_(heap) {
  heap.spend(1);
  if (heap.depth_ >= kDeepestSyntax)
    heap.site->fail("limit", "Calls or values are nested too deeply", "Look for a function that calls itself.");
  ++heap.depth_;
}

void Heap::spend(size_t work) {
  work_ += work;
  if (work_ > kMostOperations) {
    site->fail("limit", "The script's code takes more than " + countOf(kMostOperations, "operation"),
               "Look for a loop without end. A repeat or a pattern makes many copies for less.");
  }
}

void Heap::requireRoom(double items) const {
  if (items > kMostCopies)
    site->fail("limit", "A list would have more than " + countOf(kMostCopies, "item"), "Use fewer.");
}

void Heap::fail(const std::string& cause, const std::string& hint) const { site->fail("bad_code", cause, hint); }

void Heap::refuse(const Value& value, const std::string& wanted) const {
  static constexpr auto kKinds = std::to_array<const char*>(
      {"None", "a flag", "a number", "a text", "a list", "a dict", "a function", "a step, a selector or a shape"});
  fail("Expected " + wanted + " in " + quote(site->typed()) + ", and found " + kKinds.at(value.index()),
       std::holds_alternative<std::string>(value) ? "Write a number without quotes, and inches as 2 * inch."
                                                  : "Check what each name holds at that point.");
}

List* Heap::list(Values items, bool isTuple) {
  requireRoom(static_cast<double>(items.size()));
  spend(items.size() + 1);
  return &lists_.emplace_back(List{std::move(items), isTuple});
}

Dict* Heap::dict() { return &dicts_.emplace_back(); }

Frame* Heap::frame(const Frame* outer) { return &frames_.emplace_back(Frame{outer}); }

const Function* Heap::function(Function made) { return &functions_.emplace_back(std::move(made)); }

const Phrase* Heap::phrase(Phrase made) { return &phrases_.emplace_back(std::move(made)); }

std::string Heap::text(std::string made) {
  if (made.size() > kLongestExpression)
    site->fail("limit", "A text would be longer than " + countOf(kLongestExpression, "character"), "Shorten it.");
  spend(made.size() / 16);
  return made;
}

double Heap::number(const Value& value) const {
  if (!isNumber(value)) refuse(value, "a number");
  return std::holds_alternative<bool>(value) ? (std::get<bool>(value) ? 1 : 0) : std::get<double>(value);
}

int64_t Heap::whole(const Value& value) const {
  const double exact = number(value);
  if (std::abs(exact) > 1e15 || applied(exact, "!=", std::round(exact)) != 0)
    fail("Expected a whole number in " + quote(site->typed()) + ", and found " + show(exact), "Use //, int or round.");
  return std::llround(exact);
}

Values Heap::items(const Value& value) {
  const List* list = as<List*>(value);
  const Dict* dict = as<Dict*>(value);
  if (list == nullptr && dict == nullptr) refuse(value, "a list");
  const Values& all = list != nullptr ? list->items : dict->keys;
  spend(all.size());
  return all;
}

Value& Heap::at(List& list, const Value& index) const {
  const int64_t wanted = whole(index);
  const auto size = static_cast<int64_t>(list.items.size());
  if (wanted < -size || wanted >= size)
    fail("A list of " + std::to_string(size) + " has no index " + std::to_string(wanted), "Indices count from 0.");
  return list.items[static_cast<size_t>(wanted < 0 ? wanted + size : wanted)];
}

Value* Heap::find(Dict& dict, const Value& key) {
  const auto found = std::ranges::find_if(dict.keys, [&](const Value& each) { return isEqual(each, key); });
  return found == dict.keys.end() ? nullptr : &dict.values[found - dict.keys.begin()];
}

void Heap::put(Dict& dict, const Value& key, Value value) {
  if (Value* held = find(dict, key)) {
    *held = std::move(value);
    return;
  }
  dict.keys.push_back(key);
  dict.values.push_back(std::move(value));
}

bool Heap::isEqual(const Value& a, const Value& b) {
  const Descent descent(*this);
  if (isNumber(a) && isNumber(b)) return applied(number(a), "==", number(b)) != 0;
  if (pathOf(a) != nullptr && pathOf(b) != nullptr)
    return pathOf(a)->name == pathOf(b)->name && pathOf(a)->run == pathOf(b)->run;
  if (a == b) return true;
  if (as<Dict*>(a) != nullptr || as<const Phrase*>(a) != nullptr)
    refuse(a, isNone(b) ? "\"is None\"" : "numbers, texts or lists");
  const List* first = as<List*>(a);
  const List* second = as<List*>(b);
  return first != nullptr && second != nullptr && first->isTuple == second->isTuple &&
         std::ranges::equal(first->items, second->items, [&](const Value& x, const Value& y) { return isEqual(x, y); });
}

bool Heap::isLess(const Value& a, const Value& b) {
  const Descent descent(*this);
  if (std::holds_alternative<std::string>(a) && std::holds_alternative<std::string>(b))
    return std::get<std::string>(a) < std::get<std::string>(b);
  const List* first = as<List*>(a);
  const List* second = as<List*>(b);
  if (first == nullptr || second == nullptr) return number(a) < number(b);
  return std::ranges::lexicographical_compare(first->items, second->items,
                                              [&](const Value& x, const Value& y) { return isLess(x, y); });
}

std::string Heap::shown(const Value& value, const std::string& format) const {
  if (const auto* held = std::get_if<std::string>(&value); held != nullptr && format.empty()) return *held;
  if (std::holds_alternative<bool>(value) && format.empty()) return std::get<bool>(value) ? "True" : "False";
  if (format.empty()) return std::format("{}", number(value));
  if (format == "g") return std::format("{:g}", number(value));
  const auto isDigit = [&](size_t at) { return format[at] >= '0' && format[at] <= '9'; };
  if (format.size() == 3 && format[0] == '.' && isDigit(1) && format[2] == 'f')
    return std::format("{:.{}f}", number(value), format[1] - '0');
  const bool isPadded = format.size() == 3 && format[0] == '0' && isDigit(1) && format[2] == 'd';
  if (format != "d" && !isPadded) fail("A script has no format " + quote(format), "Use one like .2f, g, d or 03d.");
  return std::format("{:0{}}", whole(value), isPadded ? std::max(format[1] - '0', 1) : 1);
}

bool isNumber(const Value& value) {
  return std::holds_alternative<double>(value) || std::holds_alternative<bool>(value);
}
bool isNone(const Value& value) { return std::holds_alternative<std::monostate>(value); }

bool isTrue(const Value& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag;
  if (const auto* number = std::get_if<double>(&value)) return *number != 0;
  if (const auto* text = std::get_if<std::string>(&value)) return !text->empty();
  if (const List* list = as<List*>(value)) return !list->items.empty();
  if (const Dict* dict = as<Dict*>(value)) return !dict->keys.empty();
  return !isNone(value);
}

const Phrase* pathOf(const Value& value) {
  const Phrase* phrase = as<const Phrase*>(value);
  return phrase != nullptr && phrase->form == Form::Path ? phrase : nullptr;
}

}  // namespace trammel::script
