#pragma once

// Quick proofs of what OCCT's analyser would find. False is no verdict: the analyser then decides.
#include "geometry/part.hpp"

namespace trammel {

/// Its edges lie on it, join up, keep clear of each other and enclose one region, the right way round.
bool isPlainlyValid(const TopoDS_Face& face);

/// One closed shell, whose faces are each plainly valid or pass the analyser.
bool isValidFaceByFace(const Part& part);

}  // namespace trammel
