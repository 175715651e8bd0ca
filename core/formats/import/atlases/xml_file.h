#pragma once

#include "formats/import/atlases/value.h"

#include <pugixml.hpp>

namespace ks::art {

/// Parsed as leniently as the engines do: packers write names with a bare "<" or "&".
class XmlFile {
public:
    /// Refuses the file, naming the line, if even that fails.
    explicit XmlFile(const ArtFile& file);

    pugi::xml_node root() const { return m_document.document_element(); }
    /// Such as "line 5".
    QString placeOf(pugi::xml_node node) const { return placeAt(node.offset_debug()); }

private:
    pugi::xml_parse_result parse(const QByteArray& text);
    QString placeAt(std::ptrdiff_t offset) const;

    pugi::xml_document m_document;
    std::vector<qsizetype> m_lineEnds;
};

/// An object of the element's attributes, but for empty ones.
Value attributesOf(pugi::xml_node element);

/// The name of an XML file's outermost element, even if the rest is broken; empty if it is not XML.
QByteArray xmlRootOf(const QByteArray& bytes);

} // namespace ks::art
