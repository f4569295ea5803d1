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

class RulesetList {
  /// Returns a new [RulesetList] instance.
  RulesetList({
    this.rulesets = const [],
  });

  /// One for each ruleset.
  List<RulesetInfo> rulesets;

  @override
  bool operator ==(Object other) => identical(this, other) || other is RulesetList &&
    _deepEquality.equals(other.rulesets, rulesets);

  @override
  int get hashCode =>
    // ignore: unnecessary_parenthesis
    (rulesets.hashCode);

  @override
  String toString() => 'RulesetList[rulesets=$rulesets]';

  Map<String, dynamic> toJson() {
    final json = <String, dynamic>{};
      json[r'rulesets'] = this.rulesets;
    return json;
  }

  /// Returns a new [RulesetList] instance and imports its values from
  /// [value] if it's a [Map], null otherwise.
  // ignore: prefer_constructors_over_static_methods
  static RulesetList? fromJson(dynamic value) {
    if (value is Map) {
      final json = value.cast<String, dynamic>();

      // Ensure that the map contains the required keys.
      // Note 1: the values aren't checked for validity beyond being non-null.
      // Note 2: this code is stripped in release mode!
      assert(() {
        assert(json.containsKey(r'rulesets'), 'Required key "RulesetList[rulesets]" is missing from JSON.');
        assert(json[r'rulesets'] != null, 'Required key "RulesetList[rulesets]" has a null value in JSON.');
        return true;
      }());

      return RulesetList(
        rulesets: RulesetInfo.listFromJson(json[r'rulesets']),
      );
    }
    return null;
  }

  static List<RulesetList> listFromJson(dynamic json, {bool growable = false,}) {
    final result = <RulesetList>[];
    if (json is List && json.isNotEmpty) {
      for (final row in json) {
        final value = RulesetList.fromJson(row);
        if (value != null) {
          result.add(value);
        }
      }
    }
    return result.toList(growable: growable);
  }

  static Map<String, RulesetList> mapFromJson(dynamic json) {
    final map = <String, RulesetList>{};
    if (json is Map && json.isNotEmpty) {
      json = json.cast<String, dynamic>(); // ignore: parameter_assignments
      for (final entry in json.entries) {
        final value = RulesetList.fromJson(entry.value);
        if (value != null) {
          map[entry.key] = value;
        }
      }
    }
    return map;
  }

  // maps a json object with a list of RulesetList-objects as value to a dart map
  static Map<String, List<RulesetList>> mapListFromJson(dynamic json, {bool growable = false,}) {
    final map = <String, List<RulesetList>>{};
    if (json is Map && json.isNotEmpty) {
      // ignore: parameter_assignments
      json = json.cast<String, dynamic>();
      for (final entry in json.entries) {
        map[entry.key] = RulesetList.listFromJson(entry.value, growable: growable,);
      }
    }
    return map;
  }

  /// The list of required keys that must be present in a JSON.
  static const requiredKeys = <String>{
    'rulesets',
  };
}
