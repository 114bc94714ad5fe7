// The skills that nest steps. The executor runs them.
#include "document/outline.hpp"
#include "skills/registry.hpp"

namespace trammel {

using namespace type;

Skills nestingSkills() {
  const Arguments placed = placementArguments() + Arguments{repeatArgument()};
  return {
      {Level::Assembly,
       {"group",
        "Steps with names and parameters of their own, such as a sub-assembly. What is inside has a path, as in "
        "ID/pin, and may use what is outside",
        Arguments{required("steps", of(Kind::Steps)), optional("parameters", of(Kind::Raw)),
                  optional("checks", of(Kind::Steps), "Must hold when its steps have run"),
                  optional("faces", of(Kind::Raw),
                           R"(Names for its faces, as in {"seat": "head.bottom"}, which becomes ID.seat)")} +
            placed,
        R"({"repeat": {"count": 2, "move": [20, 0, 0]}, "steps": [{"id": "peg", "skill": "cylinder", "args": {"diameter": 4, "height": "5 + i", "at": [0, 0, 40]}}]})"},
       "",
       {}},
      {Level::Assembly,
       {"code",
        "A script's loop, if, function or list, kept as its text. The steps that it makes are ID/NAME",
        {required("source", of(Kind::Verbatim), "Python, over the parameters and the names that earlier code gave")},
        R"~({"source": "for x in (-15, 15):\n    hole(plate.top, 3, at=(x, 10))"})~"},
       "",
       {}},
      {Level::Macro,
       {"component",
        "A macro: a built-in one, or one of the document's definitions. One body is named ID, several ID/NAME",
        Arguments{required("use", text()), optional("set", of(Kind::Raw), "Its parameters"),
                  optional("version", count(), "Of a built-in macro", 1)} +
            placed +
            Arguments{optional("holes", faces(),
                               "Instead of at: one for each hole with these walls, placed as pattern does")},
        R"({"use": "washer", "set": {"size": "M6"}, "at": [0, 0, 40]})"},
       "the macro's own",
       {}},
      {Level::Macro,
       {"family",
        "Builds the next instance of an operation family, NAME[0], NAME[1], ..., with no index or coordinates",
        {required("use", text(), "One of the document's definitions that has a count"),
         optional("all", flag(), "Every instance that is left, however many the parameters make")},
        R"({"use": "place_peg", "all": true})"},
       "",
       {}},
  };
}

}  // namespace trammel
