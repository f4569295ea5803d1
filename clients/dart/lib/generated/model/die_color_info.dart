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

class DieColorInfo {
  /// Returns a new [DieColorInfo] instance.
  DieColorInfo({
    required this.color,
    required this.name,
  });

  /// The color.
  DieColor color;

  /// Its name.
  Translations name;

  @override
  bool operator ==(Object other) => identical(this, other) || other is DieColorInfo &&
    other.color == color &&
    other.name == name;

  @override
  int get hashCode =>
    // ignore: unnecessary_parenthesis
    (color.hashCode) +
    (name.hashCode);

  @override
  String toString() => 'DieColorInfo[color=$color, name=$name]';

  Map<String, dynamic> toJson() {
    final json = <String, dynamic>{};
      json[r'color'] = this.color;
      json[r'name'] = this.name;
    return json;
  }

  /// Returns a new [DieColorInfo] instance and imports its values from
  /// [value] if it's a [Map], null otherwise.
  // ignore: prefer_constructors_over_static_methods
  static DieColorInfo? fromJson(dynamic value) {
    if (value is Map) {
      final json = value.cast<String, dynamic>();

      // Ensure that the map contains the required keys.
      // Note 1: the values aren't checked for validity beyond being non-null.
      // Note 2: this code is stripped in release mode!
      assert(() {
        assert(json.containsKey(r'color'), 'Required key "DieColorInfo[color]" is missing from JSON.');
        assert(json[r'color'] != null, 'Required key "DieColorInfo[color]" has a null value in JSON.');
        assert(json.containsKey(r'name'), 'Required key "DieColorInfo[name]" is missing from JSON.');
        assert(json[r'name'] != null, 'Required key "DieColorInfo[name]" has a null value in JSON.');
        return true;
      }());

      return DieColorInfo(
        color: DieColor.fromJson(json[r'color'])!,
        name: Translations.fromJson(json[r'name'])!,
      );
    }
    return null;
  }

  static List<DieColorInfo> listFromJson(dynamic json, {bool growable = false,}) {
    final result = <DieColorInfo>[];
    if (json is List && json.isNotEmpty) {
      for (final row in json) {
        final value = DieColorInfo.fromJson(row);
        if (value != null) {
          result.add(value);
        }
      }
    }
    return result.toList(growable: growable);
  }

  static Map<String, DieColorInfo> mapFromJson(dynamic json) {
    final map = <String, DieColorInfo>{};
    if (json is Map && json.isNotEmpty) {
      json = json.cast<String, dynamic>(); // ignore: parameter_assignments
      for (final entry in json.entries) {
        final value = DieColorInfo.fromJson(entry.value);
        if (value != null) {
          map[entry.key] = value;
        }
      }
    }
    return map;
  }

  // maps a json object with a list of DieColorInfo-objects as value to a dart map
  static Map<String, List<DieColorInfo>> mapListFromJson(dynamic json, {bool growable = false,}) {
    final map = <String, List<DieColorInfo>>{};
    if (json is Map && json.isNotEmpty) {
      // ignore: parameter_assignments
      json = json.cast<String, dynamic>();
      for (final entry in json.entries) {
        map[entry.key] = DieColorInfo.listFromJson(entry.value, growable: growable,);
      }
    }
    return map;
  }

  /// The list of required keys that must be present in a JSON.
  static const requiredKeys = <String>{
    'color',
    'name',
  };
}
