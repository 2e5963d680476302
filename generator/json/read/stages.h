/* The stages of load_model, with which catalog/json.h reads several models from one file. Each
 * fills the model of its node's reader. */
#pragma once

#include "json/json.h"
#include "json/read/node.h"

/* The file's schema number; zero if it has none, or one beyond `newest`. */
int read_schema(const Node *root, int newest);
/* The release, the target and what was parsed. */
void read_origin(const Node *root);
Node table_node(const Node *root, JsonTable table);
/* Reads each table's entries at the places in `kept`, or all for NULL, and finishes the model. */
bool read_tables(const Node *root, const PlaceList kept[JSON_TABLE_COUNT]);
