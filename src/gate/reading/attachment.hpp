#pragma once

#include <map>

#include "gate/reading/mentions.hpp"
#include "gate/reading/reading.hpp"

namespace trammel::gate {

/// One pass over a request's terms. attachment.cpp reads figures and words, and referents.cpp the mentions of things.
class Attachment {
 public:
  Attachment(Terms& terms, const Occasion& occasion, Things& things)
      : terms_(terms), occasion_(occasion), things_(things), mentions_(mentionsOf(terms)) {}

  std::vector<size_t> run();

 private:
  size_t hostOf(size_t thing) const;
  void add(size_t thing, Claim claim);
  size_t introduce(Thing thing);
  void attach(size_t at, Claim claim);
  void read(size_t at);
  void readFigure(size_t at);
  std::optional<size_t> lastPlaced() const;
  size_t lastPlural() const;
  void readTag(size_t at);
  void readAxis(size_t at);
  void readComparison(size_t at);

  bool isPlace(const Mention& mention) const;
  bool refersBack(const Mention& mention, const Thing& thing) const;
  bool namesThePart(const Mention& mention, const Thing& thing) const;
  size_t resolve(const Mention& mention);
  void giveHost(size_t thing, size_t host, Claim claim);
  void readPlace(const Mention& mention, size_t place);
  void findHost(const Mention& mention, size_t thing);
  void readModifiers(const Mention& mention, size_t thing);
  void readCompound(const Term& term, size_t thing, Claim claim);
  void read(const Mention& mention);
  void readPurpose(const Mention& mention);

  Terms& terms_;
  const Occasion& occasion_;
  Things& things_;
  const std::vector<Mention> mentions_;
  std::map<size_t, size_t> hosts_;
  /// The thing being described, the last that was no feature of another, and the owner of the last figure.
  size_t current_ = kThePart;
  size_t subject_ = kThePart;
  size_t lastOwner_ = kThePart;
  /// The first of two things that "both" speaks of.
  std::optional<size_t> twin_;
  Speech verb_ = Speech::Stop;
  bool negated_ = false;
  bool isAside_ = false;
  bool afterComma_ = false;
  std::vector<size_t> named_;
  /// Waiting for the noun that follows.
  std::optional<Claim> removed_;
  std::vector<Claim> pending_;
  size_t compared_ = 0;
  /// The last noun that named a purpose.
  size_t purpose_ = SIZE_MAX - 1;
  /// The last that had "the" before it.
  size_t definite_ = SIZE_MAX - 1;
};

}  // namespace trammel::gate
