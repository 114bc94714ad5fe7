#pragma once

#include <vector>

#include <TopoDS_Face.hxx>
#include <gp_Ax3.hxx>

#include "exchange/bundle.hpp"

namespace trammel {

// Each mesh format meshes a shared part once, and fails with `mesh_failed` rather than write an open mesh.

/// Binary, in millimetres.
Bytes stlFile(const std::vector<Placed>& bodies, double toleranceMm);

/// The XML inside a 3MF package, in millimetres, with names, colours and instances.
Bytes threeMfModel(const std::vector<Placed>& bodies, double toleranceMm);

/// In metres with Y up, with the tree, names, colours and instances.
Bytes glbFile(const std::vector<Placed>& bodies, double toleranceMm);

/// The faces' outlines in millimetres, with the frame's X and Y as the drawing's.
Bytes dxfFile(const std::vector<TopoDS_Face>& coplanarFaces, const gp_Ax3& frame);

}  // namespace trammel
