#pragma once

#include <vector>

#include <TopoDS_Face.hxx>
#include <gp_Pnt.hxx>

namespace trammel {

/// The points within a face at which it bulges furthest along each world axis, either way. With its edges, they bound
/// it.
std::vector<gp_Pnt> summitsOf(const TopoDS_Face& face);

}  // namespace trammel
