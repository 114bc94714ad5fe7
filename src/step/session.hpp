#pragma once

#include <iostream>

#include <TDocStd_Document.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

namespace trammel {

/// An XCAF document in millimetres. OCCT prints nothing while it lives.
class Session {
 public:
  // Without XCAFApp_Application, which would link the viewer.
  Session() : document_(new TDocStd_Document("XCAF")), output_(std::cout.rdbuf(nullptr)) {
    XCAFDoc_ShapeTool::SetAutoNaming(false);
    XCAFDoc_DocumentTool::Set(document_->Main(), false);
    XCAFDoc_DocumentTool::SetLengthUnit(document_, 1, UnitsMethods_LengthUnit_Millimeter);
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { std::cout.rdbuf(output_); }

  const Handle(TDocStd_Document) & document() const { return document_; }

 private:
  Handle(TDocStd_Document) document_;
  std::streambuf* output_;
};

}  // namespace trammel
