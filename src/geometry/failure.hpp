#pragma once

#include <string>

#include <Standard_Failure.hxx>

namespace trammel {

/// With the exception's type, since OCCT often gives no message.
inline std::string causeOf(const Standard_Failure& failure) {
  const std::string said = failure.GetMessageString();
  return failure.DynamicType()->Name() + (said.empty() ? "" : " " + said);
}

}  // namespace trammel
