# Script: fails on a hook that no call would reach, and names the unhooked forms of each hooked
# family. Written by cudesc: do not edit.
#
# OBJECTS are the compiled hooks, which NM lists. Each line of the files in FAMILIES is a family's
# name and then its symbols.
cmake_minimum_required(VERSION 3.18)

execute_process(COMMAND "${NM}" --defined-only ${OBJECTS} OUTPUT_VARIABLE listing RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "${NM} cannot list the hooks in ${OBJECTS}")
endif()
# In C++, a wrong signature makes an overload, whose name is mangled. A dot marks a part of one.
string(REGEX MATCHALL " [TWt] (_ZL?[0-9]+)?cudesc_(hook|before|after|watches)[A-Za-z0-9_]*\n"
       defined "${listing}")
list(TRANSFORM defined REPLACE "^ . |\n" "")
list(REMOVE_ITEM defined cudesc_before_call cudesc_after_call cudesc_watches)
list(TRANSFORM defined REPLACE "^cudesc_hook_" "" OUTPUT_VARIABLE hooked)

set(unknown ${hooked})
foreach(file IN LISTS FAMILIES)
  file(STRINGS "${file}" families)
  foreach(line IN LISTS families)
    string(REPLACE " " ";" symbols "${line}")
    list(POP_FRONT symbols family)
    set(open ${symbols})
    list(REMOVE_ITEM open ${hooked} "")
    list(REMOVE_ITEM unknown ${symbols})
    if(open AND NOT open STREQUAL symbols)
      list(JOIN open ", " open)
      message("note: these forms of ${family} are not hooked: ${open}")
    endif()
  endforeach()
endforeach()

if(unknown)
  list(JOIN unknown ", " unknown)
  message(FATAL_ERROR "No call would reach these hooks: ${unknown}. A hook's name and signature "
                      "must be as cudesc_shim.h declares them.")
endif()
