// Pairs a request's figures with the labels beside them.
#include <algorithm>
#include <span>

#include "planner/grammar/terms.hpp"
#include "planner/workflows/words.hpp"

namespace trammel::planner {
namespace {

using Type = Word::Type;

class Reader {
 public:
  Reader(const Workflow& workflow, const Tokens& tokens, const std::vector<Figure>& figures)
      : workflow_(workflow), tokens_(tokens), figures_(figures) {
    reading_.left.resize(tokens.size());
  }

  void read(const Clause& clause) {
    subject_.clear();
    const bool hasValue = std::ranges::count(clause, Type::Value, &Word::type) > 0;
    for (size_t at = 0; at < clause.size();) {
      const size_t taken = take(std::span(clause).subspan(at));
      // Beside a figure, a part's name may be what the figure measures: "motor length 4000".
      if (taken == 0 && (hasValue || !namesPart(clause[at])))
        std::fill_n(reading_.left.begin() + static_cast<ptrdiff_t>(clause[at].first), clause[at].end - clause[at].first,
                    true);
      at += std::max<size_t>(taken, 1);
    }
  }

  const Reading& reading() const { return reading_; }

 private:
  const Json& entryOf(const std::string& parameter) const { return workflow_.phrases["parameters"][parameter]; }

  bool says(const Word& word, const Json& entry, const char* field) const {
    return phraseEnd(tokens_, word.first, Workflow::textOf(entry, field)) == word.end;
  }

  bool namesPart(const Word& word) const { return says(word, workflow_.phrases, "parts"); }

  /// The parameter that a word names here, or nothing.
  std::string parameterOf(const Word& word) const {
    if (word.type != Type::Adjective) return word.parameter;
    for (const auto& [name, entry] : workflow_.phrases["parameters"].items()) {
      if (Workflow::textOf(entry, "of") == subject_ && says(word, entry, "adjectives")) return name;
    }
    return "";
  }

  /// The value, if the figure is of the parameter's kind.
  Json valueFor(const std::string& parameter, const Figure& figure) const {
    if (parameter.empty()) return {};
    const Json& declared = workflow_.document["parameters"][parameter];
    if (declared.contains("choices")) return figure.thread.empty() ? Json() : Json(figure.thread);
    const Kind kind = entryOf(parameter).value("count", false)                 ? Kind::Count
                      : declared.contains("unit") && declared["unit"] == "deg" ? Kind::Angle
                                                                               : Kind::Length;
    if (!figure.thread.empty() || (figure.kind != kind && figure.kind != Kind::Unknown)) return {};
    if (!figure.prefix.empty() && figure.prefix != "ø") return {};
    return kind == Kind::Length || figure.hasUnit ? figure.value() : figure.written;
  }

  bool isDiameter(const std::string& parameter) const {
    return Workflow::textOf(entryOf(parameter), "labels").find("diameter") != std::string_view::npos;
  }

  Json valueFor(const std::string& parameter, const Word& word) const {
    if (word.type != Type::Value || (word.figures.size() > 1 && !figures_[word.figures.back()].pitch)) return {};
    return valueFor(parameter, figures_[word.figures[0]]);
  }

  bool set(const std::string& parameter, const Word& value, const Word& label) {
    Json given = valueFor(parameter, value);
    if (given.is_null()) return false;
    if (figures_[value.figures[0]].prefix == "ø" && (label.factor > 1 || (label.factor == 1 && !isDiameter(parameter))))
      return false;
    if (given.is_number()) given = given.get<double>() * label.factor;
    reading_.settings.push_back(
        {parameter, given, value.figures, std::min(value.first, label.first), std::max(value.end, label.end)});
    subject_ = entryOf(parameter).value("count", false) ? parameter : Workflow::textOf(entryOf(parameter), "of");
    return true;
  }

  /// The parameter that a figure straight before a counted thing gives: "10 mm punches".
  std::string sizeOf(const std::string& counted) const {
    return workflow_.phrases["parameters"].value(counted, Json::object()).value("sized_by", "");
  }

  /// "4 x 3 x 5 m": as many of the workflow's overall sizes as there are figures.
  bool setSizes(const Word& list) {
    const auto sizes = workflow_.phrases.value("sizes", std::vector<std::string>());
    if (list.figures.size() < 2 || list.figures.size() > sizes.size() || !subject_.empty()) return false;
    std::vector<Setting> settings;
    for (size_t at = 0; at < list.figures.size(); ++at) {
      settings.push_back(
          {sizes[at], valueFor(sizes[at], figures_[list.figures[at]]), {list.figures[at]}, list.first, list.end});
      if (settings.back().value.is_null()) return false;
    }
    std::ranges::move(settings, std::back_inserter(reading_.settings));
    return true;
  }

  /// Reads from the first of these words, and returns how many it took.
  size_t take(std::span<const Word> words) {
    static const Word none;
    const Word& first = words[0];
    const Word& second = words.size() > 1 ? words[1] : none;
    const Word& third = words.size() > 2 ? words[2] : none;
    if (first.type == Type::Name && !named_) {
      named_ = true;
      return 1;
    }
    if (first.type == Type::Designation) {
      reading_.settings.push_back(
          {workflow_.phrases["designation"], tokens_[first.first].text, {}, first.first, first.end});
      return 1;
    }
    if (first.type != Type::Value) return first.type == Type::Label && set(first.parameter, second, first) ? 2 : 0;
    if (!valueFor(sizeOf(third.parameter), second).is_null() && set(third.parameter, first, third))
      return set(sizeOf(third.parameter), second, third) ? 3 : 0;
    if (set(parameterOf(second), first, second) || set(sizeOf(second.parameter), first, second)) return 2;
    // "3 punches Ø10" and "6 ports M10x1" need no label.
    const Figure& figure = figures_[first.figures[0]];
    const bool marked = figure.prefix == "ø" || !figure.thread.empty();
    return (marked && set(sizeOf(subject_), first, first)) || setSizes(first) ? 1 : 0;
  }

  const Workflow& workflow_;
  const Tokens& tokens_;
  const std::vector<Figure>& figures_;
  Reading reading_;
  /// What the clause has just spoken of; empty for the whole assembly.
  std::string subject_;
  bool named_ = false;
};

}  // namespace

Reading readSettings(const Workflow& workflow, const Wording& wording) {
  Reader reader(workflow, wording.tokens, wording.figures);
  for (const Clause& clause : clausesOf(workflow, wording)) reader.read(clause);
  return reader.reading();
}

}  // namespace trammel::planner
