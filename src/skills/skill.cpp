#include "skills/skill.hpp"

namespace trammel {

using namespace type;

Selection Call::select(const char* field) const {
  Selection selection = args()[field].selection();
  if (args()["body"] && args()["body"].json().is_string() && selection.body.name != args()["body"].text()) {
    throw Error("wrong_body",
                std::string(field) + " selects from " + selection.body.name + ", and this step changes " +
                    args()["body"].text(),
                "Select from the step's own body.");
  }
  matched_ = selection.text();
  if (args()["expect"] && std::cmp_not_equal(selection.items.size(), args()["expect"].count())) {
    std::vector<std::string> found;
    for (const int item : selection.items) {
      if (found.size() < 6) found.push_back(describe(selection.body, selection.entity, item));
    }
    throw Error("selector_count",
                "The selector matches " + matched_ + ", not the " + args()["expect"].json().dump() +
                    " expected. Among them: " + listOf(found),
                "Narrow it with and or exc, or widen it with or.");
  }
  return selection;
}

Argument expectArgument() { return optional("expect", count(), "Fails unless the selector matches this many"); }

Argument repeatArgument() {
  return optional("repeat",
                  object({required("count", count()), optional("move", xyz(), "Per copy"),
                          optional("rotate", angle(), "Degrees per copy"), optional("axis", axis(), "", "Z")},
                         "repeat"),
                  "Makes copies, whose expressions may use the index i, from 0");
}

gp_Trsf placeOfCopy(const Args& repeat, int index) {
  if (!repeat) return {};
  const gp_Trsf turn = rotation(repeat["axis"].axis(), index * repeat["rotate"].numberOr(0));
  return repeat["move"] ? translation(repeat["move"].vector() * index) * turn : turn;
}

}  // namespace trammel
