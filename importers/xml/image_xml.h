// An image file inside XML, as Base64.
#pragma once

#include "importers/xml/element.h"
#include "model/field/field.h"

namespace muster::xml {

void write_image(pugi::xml_node node, const Image& image);

/// Throws `Error`, with the element's line, unless it holds a picture that can be shown.
Snapshot<Image> read_image(Element& element);

}  // namespace muster::xml
