// The gate on conversations.txt: every right design is verified with no check, and every wrong one is doubted.
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "gate/verdicts.hpp"

namespace trammel {
namespace {

using Words = std::vector<std::string>;

Words split(const std::string& text, char separator) {
  Words parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) {
    if (!part.empty() && !part.starts_with('#')) parts.push_back(part);
  }
  return parts;
}

Words linesOf(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream("tests/kernel/gate/" + name).rdbuf();
  return split(text.str(), '\n');
}

/// "L=100" sets a parameter, "holes" adds a piece and "-holes" takes it away.
Json designOf(const std::string& words) {
  static const Words pieces = linesOf("pieces.txt");
  const auto set = [](Json& parameters, const std::string& word) {
    parameters[word.substr(0, word.find('='))] = std::stod(word.substr(word.find('=') + 1));
  };
  std::set<std::string> wanted;
  Json given = Json::object();
  for (const std::string& word : split(words, ' ')) {
    if (word.find('=') != std::string::npos) {
      set(given, word);
    } else if (word.starts_with('-')) {
      wanted.erase(word.substr(1));
    } else {
      wanted.insert(word);
    }
  }
  Json design = Design().document;
  bool isWanted = false;
  for (const std::string& line : pieces) {
    const Words parts = split(line, ' ');
    if (!line.starts_with(' ')) {
      isWanted = wanted.erase(parts[0]) > 0;
      for (size_t at = 1; at < parts.size() && isWanted; ++at) set(design["parameters"], parts[at]);
    } else if (isWanted) {
      design["steps"].push_back(
          {{"id", parts[0]}, {"skill", parts[1]}, {"args", Json::parse(line.substr(line.find('{')))}});
    }
  }
  EXPECT_EQ(wanted, std::set<std::string>()) << "are no pieces";
  design["parameters"].update(given);
  return design;
}

std::string doubtsOn(const std::string& words, const Json& turns) {
  const Json audit = audited(designOf(words), turns);
  EXPECT_EQ(audit["report"]["ok"], true) << words << ": " << troubleIn(audit["report"]);
  return doubtsIn(audit);
}

TEST(Gate, VerifiesRightDesignsAndDoubtsWrongOnes) {
  const Words lines = linesOf("conversations.txt");
  ASSERT_FALSE(lines.empty());
  Json turns;
  std::string right;
  for (const std::string& line : lines) {
    const std::string rest = line.substr(1);
    if (line[0] == '=') {
      right += rest;
      EXPECT_EQ(doubtsOn(right, turns), "") << turns.back()["text"];
    } else if (line[0] == '!') {
      for (const std::string& change : split(rest, '|'))
        EXPECT_NE(doubtsOn(right + change, turns), "") << turns.back()["text"] << " with" << change;
    } else if (line[0] == '>') {
      turns.push_back({{"text", rest}, {"before", designOf(right)}});
    } else {
      right = line[0] == '<' ? rest : "";
      turns = line[0] == '<' ? Json::array() : Json::array({{{"text", line}}});
    }
  }
}

}  // namespace
}  // namespace trammel
