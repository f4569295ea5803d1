// Generated from openapi/openapi.json by clients/generate.py. Do not edit.
//
// AUTO-GENERATED FILE, DO NOT MODIFY!
//
// @dart=2.18

// ignore_for_file: unused_element, unused_import
// ignore_for_file: always_put_required_named_parameters_first
// ignore_for_file: constant_identifier_names
// ignore_for_file: lines_longer_than_80_chars

part of dicehall.api;

class DieInfo {
  /// Returns a new [DieInfo] instance.
  DieInfo({
    required this.position,
    this.faces = const [],
  });

  /// Its position in `turn.dice`.
  int position;

  /// The colors of its faces 1 to 6.
  List<DieColor> faces;

  @override
  bool operator ==(Object other) => identical(this, other) || other is DieInfo &&
    other.position == position &&
    _deepEquality.equals(other.faces, faces);

  @override
  int get hashCode =>
    // ignore: unnecessary_parenthesis
    (position.hashCode) +
    (faces.hashCode);

  @override
  String toString() => 'DieInfo[position=$position, faces=$faces]';

  Map<String, dynamic> toJson() {
    final json = <String, dynamic>{};
      json[r'position'] = this.position;
      json[r'faces'] = this.faces;
    return json;
  }

  /// Returns a new [DieInfo] instance and imports its values from
  /// [value] if it's a [Map], null otherwise.
  // ignore: prefer_constructors_over_static_methods
  static DieInfo? fromJson(dynamic value) {
    if (value is Map) {
      final json = value.cast<String, dynamic>();

      // Ensure that the map contains the required keys.
      // Note 1: the values aren't checked for validity beyond being non-null.
      // Note 2: this code is stripped in release mode!
      assert(() {
        assert(json.containsKey(r'position'), 'Required key "DieInfo[position]" is missing from JSON.');
        assert(json[r'position'] != null, 'Required key "DieInfo[position]" has a null value in JSON.');
        assert(json.containsKey(r'faces'), 'Required key "DieInfo[faces]" is missing from JSON.');
        assert(json[r'faces'] != null, 'Required key "DieInfo[faces]" has a null value in JSON.');
        return true;
      }());

      return DieInfo(
        position: mapValueOfType<int>(json, r'position')!,
        faces: DieColor.listFromJson(json[r'faces']),
      );
    }
    return null;
  }

  static List<DieInfo> listFromJson(dynamic json, {bool growable = false,}) {
    final result = <DieInfo>[];
    if (json is List && json.isNotEmpty) {
      for (final row in json) {
        final value = DieInfo.fromJson(row);
        if (value != null) {
          result.add(value);
        }
      }
    }
    return result.toList(growable: growable);
  }

  static Map<String, DieInfo> mapFromJson(dynamic json) {
    final map = <String, DieInfo>{};
    if (json is Map && json.isNotEmpty) {
      json = json.cast<String, dynamic>(); // ignore: parameter_assignments
      for (final entry in json.entries) {
        final value = DieInfo.fromJson(entry.value);
        if (value != null) {
          map[entry.key] = value;
        }
      }
    }
    return map;
  }

  // maps a json object with a list of DieInfo-objects as value to a dart map
  static Map<String, List<DieInfo>> mapListFromJson(dynamic json, {bool growable = false,}) {
    final map = <String, List<DieInfo>>{};
    if (json is Map && json.isNotEmpty) {
      // ignore: parameter_assignments
      json = json.cast<String, dynamic>();
      for (final entry in json.entries) {
        map[entry.key] = DieInfo.listFromJson(entry.value, growable: growable,);
      }
    }
    return map;
  }

  /// The list of required keys that must be present in a JSON.
  static const requiredKeys = <String>{
    'position',
    'faces',
  };
}
