#include "benchmark/tasks.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <random>
#include <vector>

#include "benchmark/catalogue.hpp"
#include "benchmark/edits.hpp"
#include "document/error.hpp"
#include "document/text.hpp"

namespace trammel::benchmark {
namespace {

constexpr size_t kFewestHardFeatures = 3;

/// The requests of one task, each with the design that answers it.
class Conversation {
 public:
  void say(const std::string& sentence) {
    if (requests_.size() == answers_.size()) {
      requests_.push_back(sentence);
    } else {
      requests_.back() += " " + sentence;
    }
  }

  void answer(const Sample& sample) {
    answers_.push_back(sample.design());
    volume_ = sample.volume();
  }

  Json task() const {
    Json task;
    task["requests"] = requests_;
    task["answers"] = answers_;
    if (volume_) task["volume"] = *volume_;
    return task;
  }

 private:
  std::vector<std::string> requests_;
  std::vector<Json> answers_;
  std::optional<double> volume_;
};

/// The bases take turns, so that a short run has them all; one that cannot hold the features gives way to the next.
Sample drawPart(Stock stock, size_t fewest, size_t most, size_t turn, Dice& dice) {
  std::vector<const Json*> usable;
  for (const Json& base : bases()) {
    if (base["places"].size() < fewest || (stock == Stock::Drawable && base.value("undrawn", false))) continue;
    usable.push_back(&base);
  }
  for (;; ++turn) {
    Sample sample(*usable[turn % usable.size()], dice);
    for (size_t left = fewest + dice.below(most - fewest + 1); left > 0; --left) sample.add(stock, dice);
    if (sample.pieces.size() > fewest) return sample;
  }
}

bool namesAnAxis(const std::string& text) { return text.find_first_of("XYZ") != std::string::npos; }

Json describing(Sample sample, Dice& dice, const std::string& closing = "") {
  constexpr std::array kOpenings{"Add ", "It has ", "Give it "};
  const size_t wording = dice.below(2);
  std::vector<std::string> features;
  for (size_t piece = 1; piece < sample.pieces.size(); ++piece) features.push_back(sample.textOf(piece, wording));

  Conversation conversation;
  conversation.say(sample.textOf(0, wording));
  if (std::ranges::any_of(features, namesAnAxis)) conversation.say(sample.pieces[0].entry["frame"]);
  for (const std::string& feature : features) {
    conversation.say(kOpenings[dice.below(kOpenings.size())] + feature + ".");
  }
  if (!closing.empty()) conversation.say(closing);
  conversation.answer(sample);
  return conversation.task();
}

Json textTask(bool hard, size_t turn, Dice& dice) {
  return describing(drawPart(Stock::Solid, hard ? kFewestHardFeatures : 1, hard ? 5 : 2, turn, dice), dice);
}

Json assemblyTask(bool hard, size_t turn, Dice& dice) {
  Sample sample = drawPart(Stock::Separate, hard ? 2 : 1, hard ? 4 : 1, turn, dice);
  if (hard) sample.add(Stock::Solid, dice);
  return describing(sample, dice, "This is an assembly: each loose or fitted item is a separate part.");
}

Json drawingTask(bool hard, size_t turn, Dice& dice) {
  const Sample sample = drawPart(Stock::Drawable, hard ? kFewestHardFeatures : 1, hard ? 4 : 2, turn, dice);
  Conversation conversation;
  conversation.say("Model the part in this drawing.");
  conversation.answer(sample);
  return conversation.task();
}

enum class Editing { Once, Twice, Undone, Imported };

std::optional<Json> editing(Sample sample, Editing style, Change kind, Dice& dice) {
  const Json start = sample.design();
  Conversation conversation;
  const auto request = [&](Change next) {
    const auto instruction = change(sample, next, dice);
    if (!instruction) return false;
    conversation.say(*instruction);
    conversation.answer(sample);
    return true;
  };
  if (!request(style == Editing::Imported ? Change::Add : kind)) return std::nullopt;
  const Sample afterFirst = sample;
  if ((style == Editing::Twice || style == Editing::Undone) && !request(Change::Resize)) return std::nullopt;
  if (style == Editing::Undone) {
    conversation.say("Undo that last change.");
    conversation.answer(afterFirst);
  }
  Json task = conversation.task();
  // The second change may happen to reverse the first.
  if (task["answers"].back()["parameters"] == start["parameters"]) return std::nullopt;
  task["start"] = start;
  if (style == Editing::Imported) task["imported"] = true;
  return task;
}

Json editTask(bool hard, size_t turn, Dice& dice) {
  constexpr std::array kKinds{Change::Resize, Change::Move, Change::Swap, Change::Add, Change::Remove};
  constexpr std::array kHardStyles{Editing::Twice, Editing::Undone, Editing::Imported};
  const Editing style = hard ? kHardStyles[turn % kHardStyles.size()] : Editing::Once;
  for (size_t base = turn;; ++base) {
    const Sample sample = drawPart(Stock::Solid, hard ? kFewestHardFeatures : 1, hard ? 4 : 2, base, dice);
    if (auto task = editing(sample, style, kKinds[turn % kKinds.size()], dice)) return *task;
  }
}

}  // namespace

Json generateTask(const std::string& track, uint32_t seed, uint32_t index) {
  const std::vector<std::string> tracks = {"text", "drawing", "edit", "assembly"};
  constexpr std::array kGenerators{textTask, drawingTask, editTask, assemblyTask};
  const auto number = static_cast<uint32_t>(std::ranges::find(tracks, track) - tracks.begin());
  if (number == tracks.size())
    throw Error("unknown_track", "There is no track " + quote(track), suggest(track, tracks));
  std::seed_seq seeds{seed, number, index};
  Dice dice(seeds);
  const bool hard = index % 2 == 1;
  Json task = kGenerators[number](hard, index / 2, dice);
  task["difficulty"] = hard ? "hard" : "easy";
  return task;
}

}  // namespace trammel::benchmark
