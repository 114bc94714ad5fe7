// OCCT skips what it cannot read and carries on. These checks turn that into an error.
#pragma once

#include <STEPControl_Reader.hxx>

namespace trammel {

/// After parsing: no record that bears on shape, placement or units is broken or missing.
void requireSoundRecords(const STEPControl_Reader& reader);

/// After the transfer: every solid of the file came through closed, with all of its faces.
void requireEverySolid(const STEPControl_Reader& reader);

/// After the transfer: every use of a part in an assembly has its place.
void requireEveryInstance(const STEPControl_Reader& reader);

}  // namespace trammel
