// OCCT skips what it cannot read and carries on. These checks turn that into an error.
#pragma once

#include <string_view>

#include <STEPControl_Reader.hxx>

#include "document/error.hpp"

namespace trammel {

Error damagedStep(const std::string& cause);

/// The file from its first keyword on. Fails unless it starts and ends as STEP does, and has every record that it
/// refers to.
std::string_view stepText(std::string_view file);

/// After parsing: no record that bears on shape, placement or units is broken or missing.
void requireSoundRecords(const STEPControl_Reader& reader);

/// After the transfer: every solid of the file came through closed, with all of its faces.
void requireEverySolid(const STEPControl_Reader& reader);

/// After the transfer: every use of a part in an assembly has its place.
void requireEveryInstance(const STEPControl_Reader& reader);

}  // namespace trammel
